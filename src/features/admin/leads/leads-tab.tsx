export function LeadsTab() {
  return <h2>Leads</h2>;
}
