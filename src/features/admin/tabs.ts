export const TABS = [
  { id: 'assessments', label: 'Assessments' },
  { id: 'users', label: 'Users' },
  { id: 'leads', label: 'Leads' },
  { id: 'funnel', label: 'Funnel' },
  { id: 'blog', label: 'Blog CMS' },
  { id: 'companies', label: 'Companies' },
  { id: 'mail', label: 'Mail' },
  { id: 'alerts', label: 'Alerts' },
  { id: 'webhooks', label: 'Webhooks' },
  { id: 'coupon', label: 'Coupon' },
  { id: 'privacy', label: 'Data requests' },
] as const;
