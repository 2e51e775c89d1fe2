import { ROLES, signUpSchema } from '../../domain/leads/sign-up.ts';
import { usStates } from '../../domain/leads/us-states.ts';
import { callApi } from '../../lib/http.ts';
import { signUpNote } from '../../lib/mail-notes.ts';
import { visitOrigin } from '../../lib/visit.ts';
import { ChoiceGroup } from '../../ui/choice-group.tsx';
import { ErrorSummary } from '../../ui/error-summary.tsx';
import { TextField } from '../../ui/field.tsx';
import { FormActions } from '../../ui/form-actions.tsx';
import { LegalLink } from '../../ui/legal-link.tsx';
import { SelectField } from '../../ui/select-field.tsx';
import { useForm } from '../../ui/use-form.ts';

const roles = ROLES.map((role) => ({ id: role, label: role }));

/** The one form behind both the Early Adopter page and the home page's modal. */
export function SignUpForm({ onSaved }: { onSaved: (note: string) => void }) {
  const form = useForm({
    schema: signUpSchema,
    failure: "We couldn't save your sign-up. Please try again.",
    async send(signUp, envelope) {
      const origin = visitOrigin();
      const response = await callApi('earlyAdopter', { ...signUp, origin, ...envelope });
      const note = signUpNote(await response.json());
      form.reset();
      onSaved(note);
    },
  });
  const { errors } = form;

  return (
    <form {...form.props} className="stack form" aria-label="Early Adopter sign-up">
      <ErrorSummary errors={errors} refusals={form.refusals} />
      <div className="field-grid">
        <TextField name="fullname" label="Full name" autoComplete="name" error={errors.fullname} />
        <TextField
          name="email"
          label="Email"
          type="email"
          autoComplete="email"
          error={errors.email}
        />
        <TextField
          name="restaurant"
          label="Restaurant name"
          autoComplete="organization"
          error={errors.restaurant}
        />
        <TextField name="city" label="City" autoComplete="address-level2" error={errors.city} />
        <SelectField
          name="state"
          label="State"
          autoComplete="address-level1"
          options={[['', 'Choose a state'], ...Object.entries(usStates)]}
          error={errors.state}
        />
        <TextField
          name="zip"
          label="Zip code"
          inputMode="numeric"
          autoComplete="postal-code"
          error={errors.zip}
        />
      </div>
      <ChoiceGroup
        name="role"
        label="Your role"
        options={roles}
        layout="long"
        error={errors.role}
      />
      <FormActions form={form} label="Sign Up" busyLabel="Signing up..." />
      <p className="small">
        No credit card. The <LegalLink href="/privacy">Privacy Policy</LegalLink> says what we keep
        and for how long.
      </p>
    </form>
  );
}
