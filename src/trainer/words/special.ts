import { t } from '@lingui/core/macro';

export const specialNote = () => t({ message: 'special', context: 'After the name of a dish' });
