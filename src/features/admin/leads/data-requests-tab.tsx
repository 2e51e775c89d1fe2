import { useState, type SyntheticEvent } from 'react';
import { isEmailAddress } from '../../../domain/email-address.ts';
import { TextField } from '../../../ui/field.tsx';
import { useList } from '../parts/use-list.ts';
import { PersonRecord } from './person-record.tsx';

export function DataRequestsTab() {
  const list = useList();
  const address = list.get('email');

  return (
    <section className="split">
      <div className="stack">
        <h2>Data requests</h2>
        <p>
          Export or erase everything held on one email address. The Privacy Policy promises an
          answer within 30 days.
        </p>
        <AddressForm address={address} onLookUp={(email) => list.set('email', email)} />
      </div>
      {isEmailAddress(address) && <PersonRecord key={address} address={address} />}
    </section>
  );
}

function AddressForm({
  address,
  onLookUp,
}: {
  address: string;
  onLookUp: (email: string) => void;
}) {
  const [typed, setTyped] = useState(address);
  const [error, setError] = useState<string>();
  const [shown, setShown] = useState(address);

  // Back changes the record beside the field. A key would reset the field too, but drop its focus.
  if (shown !== address) {
    setShown(address);
    setTyped(address);
    setError(undefined);
  }

  function lookUp(event: SyntheticEvent) {
    event.preventDefault();
    const isValid = isEmailAddress(typed.trim());
    setError(isValid ? undefined : 'Email is invalid.');
    onLookUp(isValid ? typed.trim() : address);
  }

  return (
    <form className="stack" noValidate onSubmit={lookUp}>
      <TextField
        name="email"
        label="Email address"
        type="email"
        autoComplete="off"
        value={typed}
        onChange={(event) => setTyped(event.target.value)}
        error={error}
      />
      <p>
        <button type="submit" className="button">
          Look up
        </button>
      </p>
    </form>
  );
}
