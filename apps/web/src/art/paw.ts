/** A clawed footprint about the origin. */
export const PAW = `M0-2C8-2 10 5 13 9 15 17 5 16 0 14-5 16-15 17-13 9-10 5-8-2 0-2ZM-6-21c7 8 5 16 0 16s-7-8 0-16ZM6-21c7 8 5 16 0 16s-7-8 0-16ZM-19-11c9 3 10 11 6 13s-8-4-6-13ZM19-11c-9 3-10 11-6 13s8-4 6-13Z`;
