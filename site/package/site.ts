// The package's build puts this in place of src/address/site.ts: there is no playground beside it.
export const siteRoot = "";
