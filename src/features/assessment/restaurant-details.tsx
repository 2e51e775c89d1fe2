import type { FieldErrors } from '../../domain/form-fields.ts';
import { TextField } from '../../ui/field.tsx';

export function RestaurantDetails({ errors }: { errors: FieldErrors }) {
  return (
    <section className="assessment-section">
      <header>
        <h2>Your restaurant</h2>
      </header>
      <div className="field-grid">
        <TextField
          name="name"
          label="Restaurant name"
          autoComplete="organization"
          error={errors.name}
        />
        <TextField
          name="contactName"
          label="Contact name"
          autoComplete="name"
          error={errors.contactName}
        />
        <TextField
          name="email"
          label="Email"
          type="email"
          autoComplete="email"
          error={errors.email}
        />
        <TextField
          name="location"
          label="Location"
          autoComplete="address-level2"
          error={errors.location}
          optional
        />
      </div>
    </section>
  );
}
