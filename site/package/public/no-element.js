// A page that is first rendered in Node imports the element there too, where there is nothing to define it in.
export {};
