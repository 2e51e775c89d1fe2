export function MailStatus({ status }: { status: string }) {
  if (status === 'sent') return <span className="badge gain">sent</span>;
  return status === 'error' ? (
    <span className="badge alert">error</span>
  ) : (
    <span className="badge">pending</span>
  );
}
