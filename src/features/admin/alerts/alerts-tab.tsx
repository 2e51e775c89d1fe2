export function AlertsTab() {
  return <h2>Alerts</h2>;
}
