import { t } from '@lingui/core/macro';
import { useLocation } from 'wouter';
import { fieldGroup } from '../../../domain/form-fields.ts';
import { ErrorSummary } from '../../../ui/error-summary.tsx';
import { FormActions } from '../../../ui/form-actions.tsx';
import { useForm } from '../../../ui/use-form.ts';
import { createCompany } from '../../api/joining.ts';
import { NameFields, nameShape } from '../../ui/name-fields.tsx';
import { RestaurantFields, restaurantShape } from '../../ui/restaurant-fields.tsx';
import { explainFailure } from '../../words/failures.ts';
import { refresh } from '../../sync/membership.ts';

const schema = fieldGroup({ ...nameShape, ...restaurantShape });

export function CompanyForm({ name }: { name: string }) {
  const [, navigate] = useLocation();
  const form = useForm({
    schema,
    failure: explainFailure,
    async send(company) {
      await createCompany(company);
      navigate('/manage/menus', { replace: true });
      await refresh();
    },
  });

  return (
    <form {...form.props} className="stack form" aria-label={t`Set up your restaurant`}>
      <ErrorSummary errors={form.errors} refusals={form.refusals} />
      <NameFields form={form} />
      <RestaurantFields form={form} restaurant={{ name }} />
      <FormActions form={form} label={t`Create restaurant`} busyLabel={t`Creating…`} />
    </form>
  );
}
