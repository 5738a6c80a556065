const citing =
  (title: string) =>
  (section: string): string =>
    `${title} §${section}`;

export const packetProtocol = citing('Agent Invocation Packet Protocol');
export const consumerSetup = citing('CCPE Agent Consumer Setup');
export const ccraPatch = citing('Local CCRA Reviewer Runtime Patch 1');

export const OWN_CHECK = "ccpelint's own check, which follows from the protocol's aim";
