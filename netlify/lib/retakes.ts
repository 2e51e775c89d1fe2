/** A chore of the sweep: queues the mail of each retake that has come due. */
export async function queueRetakes(): Promise<void> {}
