const BADGES: Record<string, { label: string; tone?: string }> = {
  sent: { label: 'sent', tone: 'gain' },
  error: { label: 'error', tone: 'alert' },
  overdue: { label: 'overdue', tone: 'alert' },
  held: { label: 'held' },
  superseded: { label: 'replaced' },
};

export function MailStatus({ status }: { status: string }) {
  const { label, tone = '' } = BADGES[status] ?? { label: 'pending' };
  return <span className={`badge ${tone}`}>{label}</span>;
}
