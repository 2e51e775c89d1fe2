export const LEAD_STATUSES = ['new', 'contacted', 'trial', 'won', 'lost'] as const;

export type LeadStatus = (typeof LEAD_STATUSES)[number];

export const statusLabels: Record<LeadStatus, string> = {
  new: 'New',
  contacted: 'Contacted',
  trial: 'Trial',
  won: 'Won',
  lost: 'Lost',
};

export const knownStatus = (text: string) => LEAD_STATUSES.find((status) => status === text);
