export async function alertOnceQuiet(): Promise<void> {}
