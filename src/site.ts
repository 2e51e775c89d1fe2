/** Everything an owner edits. It ships to browsers, so nothing here may be secret. */
export const site = {
  name: 'MenuFluent',
  tagline: 'Menu Training App',
  description:
    'Ten-minute lessons made from your own menu, for restaurant staff on their phones. Start ' +
    'free, or take the free assessment to see where your team stands.',

  /** Dates on reports and posts are read in this IANA zone. */
  timeZone: 'America/New_York',
  firstCopyrightYear: 2025,
  /** When paid plans open. Once this year has passed, the copy says "our launch" with no year. */
  launchYear: 2025,

  company: {
    /** Who the legal pages bind. */
    legalName: 'MenuFluent',
    /** Shown on the legal pages. Marketing mail must carry it, and the coupon waits until it is set. */
    postalAddress: '',
  },

  social: {
    Facebook: 'https://www.facebook.com/',
    LinkedIn: 'https://www.linkedin.com/',
    Instagram: 'https://www.instagram.com/',
  },
};

/** A card with no name shows its role. A photo is a file in public/, 4 wide by 3 high. */
export const founders = [
  {
    name: '',
    role: 'Chief Executive Officer',
    photo: '/founders/chief-executive.svg',
    about: 'Responsible for what we build and how it teaches.',
  },
  {
    name: '',
    role: 'Chief Operating Officer',
    photo: '/founders/chief-operating-officer.svg',
    about: 'Responsible for support, privacy and the Early Adopter program.',
  },
];

/** The home page's figures. /evidence gives each source, and one with none says that it is our own. */
export const statistics = [
  {
    figure: '15.5 million',
    label: 'US restaurant workers',
    source: 'National Restaurant Association, forecast for 2023',
  },
  {
    figure: '$1.1 trillion',
    label: 'in yearly industry sales',
    source: 'National Restaurant Association, forecast for 2024',
  },
  {
    figure: '79.6%',
    label: 'hourly turnover',
    source: 'Toast, ten-year industry average as of January 2024',
  },
  { figure: '19%', label: 'consistent training', source: '' },
];

/** `npm run doctor` reminds you of each of these until you set it to true. */
export const confirmed = {
  unsourcedStatistics: false,
  legalReview: false,
  backups: false,
  authMail: false,
  sameRegion: false,
};
