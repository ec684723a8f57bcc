export default {
  test: {
    include: ["tests/front/**/*.test.{ts,tsx}"],
    environment: "happy-dom",
    globals: true,
    testTimeout: 60_000,
  },
};
