export function most<T>(values: T[], test: (value: T) => boolean): boolean {
  return values.filter(test).length > values.length / 2;
}
