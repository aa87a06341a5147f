export type ApiServices = object;

export function createApiServices(_parts: object): ApiServices {
  return {};
}
