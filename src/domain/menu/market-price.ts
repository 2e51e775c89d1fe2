import { fold } from './fold.ts';

const MARKET_PRICE =
  /^(?:m ?p|p ?m|[as] ?q|s ?m|(?:market|mkt)(?: price)?|(?:precio )?(?:del? |segun (?:el )?)?mercado)$/;

/** "MP", "market price" or "precio de mercado". An item that says so has no price. */
export const isMarketPrice = (typed: string) => MARKET_PRICE.test(fold(typed));
