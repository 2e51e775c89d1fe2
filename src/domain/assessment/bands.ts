export type Band = 'low' | 'mid' | 'good' | 'great';

export const bandLabels: Record<Band, string> = {
  low: 'Needs work',
  mid: 'Fair',
  good: 'Good',
  great: 'Great',
};

export function bandOf(score: number): Band {
  if (score < 50) return 'low';
  if (score < 70) return 'mid';
  if (score < 85) return 'good';
  return 'great';
}
