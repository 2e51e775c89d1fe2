export function TeamRemindersScreen() {
  return null;
}
