const NAMES: Record<string, string> = {
  report: 'Report',
  welcome: 'Sign-up confirmation',
  contact: 'Contact message',
  coupon: 'Coupon',
  'confirm-coupon': 'Request to confirm a coupon',
  retake: 'Invitation to retake',
  'lead-alert': 'New lead alert',
};

export const mailName = (kind: string) => NAMES[kind] ?? kind;
