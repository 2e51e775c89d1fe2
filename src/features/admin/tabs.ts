export const TABS = [
  { id: 'assessments', label: 'Assessments' },
  { id: 'users', label: 'Users' },
  { id: 'blog', label: 'Blog CMS' },
  { id: 'companies', label: 'Companies' },
  { id: 'mail', label: 'Mail' },
  { id: 'coupon', label: 'Coupon' },
  { id: 'privacy', label: 'Data requests' },
] as const;
