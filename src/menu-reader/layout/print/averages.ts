const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

export const mean = (values: number[]) => sum(values) / (values.length || 1);

export const shareOf = <T>(values: T[], test: (value: T) => unknown) =>
  values.filter(test).length / (values.length || 1);

export const least = (values: number[]) => values.reduce((a, b) => Math.min(a, b), Infinity);

export const greatest = (values: number[]) => values.reduce((a, b) => Math.max(a, b), -Infinity);
