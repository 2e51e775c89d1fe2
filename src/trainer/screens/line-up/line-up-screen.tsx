export function LineUpScreen() {
  return null;
}
