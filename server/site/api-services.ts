import { TokenService } from '../accounts/token-service.ts';
import { TokenStore } from '../accounts/token-store.ts';
import type { Database } from '../platform/database/database.ts';

export interface ApiServices {
  tokens: TokenService;
}

export function createApiServices({ database }: { database: Database }): ApiServices {
  return { tokens: new TokenService(new TokenStore(database)) };
}
