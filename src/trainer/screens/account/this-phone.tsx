export function ThisPhone() {
  return null;
}
