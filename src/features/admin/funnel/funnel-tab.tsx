export function FunnelTab() {
  return <h2>Funnel</h2>;
}
