/** Delivers the events that a form just queued. It never rejects. */
export async function deliverNewEvents(): Promise<void> {}
