/** In this order everywhere, which also settles ties. */
export const CATEGORY_KEYS = [
  'menu',
  'training',
  'service',
  'upsell',
  'updates',
  'feedback',
] as const;

export type CategoryKey = (typeof CATEGORY_KEYS)[number];

interface Category {
  label: string;
  /** Names what is measured. It sits under any score, so it must not read as praise. */
  subtitle: string;
  description: string;
}

export const categories: Record<CategoryKey, Category> = {
  menu: {
    label: 'Menu Fluency',
    subtitle: 'Dishes, allergens and wine',
    description: 'Whether a server can answer a guest on the spot, without a trip to the kitchen.',
  },
  training: {
    label: 'Training & Onboarding',
    subtitle: 'From first shift to first section',
    description: 'How quickly a new hire can work alone, and how much manager time it takes.',
  },
  service: {
    label: 'Service Consistency',
    subtitle: 'From one shift to the next',
    description: 'Whether a guest hears the same description on Tuesday as on Saturday.',
  },
  upsell: {
    label: 'Upselling & Pairing',
    subtitle: 'Suggestions and sales',
    description: 'How often servers recommend a glass, a starter or a better bottle, and sell it.',
  },
  updates: {
    label: 'Menu Updates',
    subtitle: 'New dishes and specials',
    description:
      'How fast the whole team learns what has changed, and how often it is trained on it.',
  },
  feedback: {
    label: 'Guest Feedback',
    subtitle: 'Listening and teaching',
    description: 'Whether what guests tell you finds its way back into training.',
  },
};

export function byCategory<T>(valueOf: (key: CategoryKey) => T): Record<CategoryKey, T> {
  const entries = CATEGORY_KEYS.map((key) => [key, valueOf(key)]);
  return Object.fromEntries(entries) as Record<CategoryKey, T>;
}
