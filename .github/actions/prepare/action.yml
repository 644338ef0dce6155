name: Prepare
description: Node, and on Linux what the suites would install for themselves if they were root.

runs:
  using: composite
  steps:
    - uses: actions/setup-node@v6
      with:
        node-version: 24

    - name: Install the system packages
      if: runner.os == 'Linux'
      shell: bash
      run: |
        sudo apt-get update
        sudo apt-get install --yes \
          libgtk-3-0t64 libnss3 libasound2t64 libgbm1 libxss1 libxtst6 dpkg \
          fonts-noto-core fonts-noto-color-emoji fonts-wqy-microhei fonts-motoya-l-maruberi \
          xvfb openbox xdotool cage xwayland python3 default-jdk-headless \
          orca dbus speech-dispatcher speech-dispatcher-espeak-ng

    - name: Let an Electron that is not installed make its sandbox
      if: runner.os == 'Linux'
      shell: bash
      run: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
