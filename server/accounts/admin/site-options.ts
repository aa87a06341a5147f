import type { Database, SiteOptions } from '../../platform/index.ts';

export class SiteOptionStore {
  constructor(private readonly database: Database) {}

  read(): SiteOptions {
    const row = this.database.one<Record<string, number>>('SELECT * FROM site_options');
    return {
      isRegistrationOpen: row.is_registration_open === 1,
      isLoginRequired: row.is_login_required === 1,
    };
  }

  write({ isRegistrationOpen, isLoginRequired }: SiteOptions): void {
    const sql = 'UPDATE site_options SET is_registration_open = ?, is_login_required = ?';
    this.database.run(sql, Number(isRegistrationOpen), Number(isLoginRequired));
  }
}
