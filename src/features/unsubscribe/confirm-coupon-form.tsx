import { withErrorBoundary } from '../../ui/error-boundary.tsx';
import { MailLinkForm } from './mail-link-form.tsx';

function ConfirmCoupon({ promise }: { promise: string }) {
  return (
    <MailLinkForm
      route="confirm-coupon"
      label="Confirm"
      busyLabel="Confirming..."
      remedy="Open it from the email again, or sign up as an Early Adopter again for a new one."
      failure="We couldn’t confirm your coupon. Please try again."
      success={`Thank you for confirming. ${promise}`}
    >
      May we email the Early Adopter coupon to the address that this link was sent to? It stays
      unsubscribed from all other marketing.
    </MailLinkForm>
  );
}

export const ConfirmCouponForm = withErrorBoundary(ConfirmCoupon);
