// Runs before anything that an old Node could not even parse, so it keeps to old syntax itself.
const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);

if (major < 20 || (major === 20 && minor < 20)) {
  console.error(
    `Quizeh needs Node 20.20 or later, and this is Node ${process.versions.node}. ` +
      'Get the current LTS from https://nodejs.org, and try again.',
  );
  process.exit(1);
}
