import { t } from '@lingui/core/macro';

export function StockBadge({ stock }: { stock: 'out' | 'low' }) {
  return stock === 'out' ? (
    <span className="badge alert">{t`Sold out`}</span>
  ) : (
    <span className="badge">{t`Running low`}</span>
  );
}
