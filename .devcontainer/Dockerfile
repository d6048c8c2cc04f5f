# `scripts/toolchains container` takes each RUN line as it stands, so keep each on one line.
FROM debian:13

RUN apt-get update && apt-get install -y --no-install-recommends ca-certificates git locales sudo
# VS Code sets LANG in its terminals by its own language, and the judge follows that.
RUN localedef -i ko_KR -f UTF-8 ko_KR.UTF-8 && localedef -i en_US -f UTF-8 en_US.UTF-8
RUN useradd --create-home --shell /bin/bash coder
RUN echo 'coder ALL=(ALL) NOPASSWD: ALL' >/etc/sudoers.d/coder
