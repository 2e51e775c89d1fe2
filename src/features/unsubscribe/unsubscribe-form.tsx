import { withErrorBoundary } from '../../ui/error-boundary.tsx';
import { MailLinkForm } from './mail-link-form.tsx';

function Unsubscribe() {
  return (
    <MailLinkForm
      route="unsubscribe"
      label="Unsubscribe"
      busyLabel="Unsubscribing..."
      remedy="Open it from the email again, or write to us from the Contact page."
      failure="We couldn’t unsubscribe you. Please try again."
      success="You are unsubscribed. We will send you no more marketing."
    >
      Stop all marketing email to the address that this link was sent to? You will still get any
      report that you ask for.
    </MailLinkForm>
  );
}

export const UnsubscribeForm = withErrorBoundary(Unsubscribe);
