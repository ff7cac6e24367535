// Prints Khronos's report on a .glb file.
const fs = require('fs');
require('gltf-validator')
  .validateBytes(new Uint8Array(fs.readFileSync(process.argv[2])))
  .then(report => console.log(JSON.stringify(report)));
