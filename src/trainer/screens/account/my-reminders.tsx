export function MyReminders() {
  return null;
}
