/** What an admin can switch while the site runs. */
export interface SiteOptions {
  isRegistrationOpen: boolean;
  isLoginRequired: boolean;
}
