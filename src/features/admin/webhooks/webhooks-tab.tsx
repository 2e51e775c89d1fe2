export function WebhooksTab() {
  return <h2>Webhooks</h2>;
}
