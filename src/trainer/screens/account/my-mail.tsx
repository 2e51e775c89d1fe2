export function MyMail() {
  return null;
}
