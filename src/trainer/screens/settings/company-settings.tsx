import { supabase } from '../../../lib/supabase.ts';
import { useMutation } from '@tanstack/react-query';
import { fieldGroup, requiredLine } from '../../../domain/form-fields.ts';
import { downloadJson } from '../../../lib/download.ts';
import { resultOf } from '../../../lib/query-result.ts';
import { rpc } from '../../api/client.ts';
import { TextField } from '../../../ui/field.tsx';
import { FormActions } from '../../../ui/form-actions.tsx';
import { Outcome } from '../../../ui/outcome.tsx';
import { useForm } from '../../../ui/use-form.ts';
import { signOut } from '../../sync/sign-out.ts';
import { TypedConfirmation } from '../../ui/typed-confirmation.tsx';
import { explainFailure } from '../../words/failures.ts';
import { useRestaurant } from '../../sync/restaurant.ts';
import { DialogButton } from '../../ui/manager/dialog-button.tsx';
import { change } from '../../sync/queries.ts';

export function CompanySettings() {
  const { workspace, today } = useRestaurant();
  const { name } = workspace.company;

  const exporting = useMutation({
    async mutationFn() {
      downloadJson(await resultOf(supabase.rpc('export_company')), `${name} ${today}.json`);
    },
  });

  async function deleteCompany(typed: string) {
    await resultOf(supabase.rpc('delete_company', { name: typed }));
    await signOut();
  }

  return (
    <section className="menu-section stack">
      <h2>Company</h2>
      <p>
        The data of <strong>{name}</strong> is yours. An export holds all of it: restaurants,
        people, menus, answers and the log.
      </p>
      <Outcome error={exporting.error} failure="We couldn’t export the data." />
      <div className="cluster">
        <DialogButton label="Rename the company" className="button secondary">
          {(close) => <RenameForm name={name} onSaved={close} />}
        </DialogButton>
        <button type="button" className="button secondary" onClick={() => exporting.mutate()}>
          {exporting.isPending ? 'Exporting…' : 'Export all data'}
        </button>
        <TypedConfirmation action="Delete the company" words={name} onConfirm={deleteCompany}>
          Every restaurant, menu and record is deleted at once, with your account and those of your
          staff, unless another company knows them. This cannot be undone, so export first.
        </TypedConfirmation>
      </div>
    </section>
  );
}

const schema = fieldGroup({ name: requiredLine('Company name is required') });

function RenameForm({ name, onSaved }: { name: string; onSaved: () => void }) {
  const form = useForm({
    schema,
    failure: explainFailure,
    send: (fields) => change(rpc('rename_company', fields)).then(onSaved),
  });
  return (
    <form {...form.props} className="stack form">
      <TextField name="name" label="Company name" defaultValue={name} error={form.errors.name} />
      <FormActions form={form} label="Save" busyLabel="Saving…" />
    </form>
  );
}
