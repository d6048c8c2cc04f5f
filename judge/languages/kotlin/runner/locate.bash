# locate.bash KOTLINC prints the compiler's jar, and jdk=FOLDER. The judge then starts the compiler
# itself, which spares a second virtual machine and works without an activated environment.
# shellcheck shell=bash

prefix=$(readlink -f "$1")
prefix=${prefix%/*/*}
if [[ -d $prefix/conda-meta ]]; then
  export CONDA_PREFIX=$prefix
  [[ ! -x $prefix/lib/jvm/bin/javac ]] || JAVA_HOME=$prefix/lib/jvm
fi

# In place of Java, echo shows what the script would have started.
command=$(JAVACMD="echo" "$1" 2>&1)
if [[ ! $command =~ \ -cp\ (/.*)/kotlin-preloader\.jar ]]; then
  echo "$command"
  exit 1
fi
javac=$JAVA_HOME/bin/javac
[[ -n $JAVA_HOME && -x $javac ]] || javac=$(command -v javac) || {
  echo "judge:no-javac"
  exit 1
}
javac=$(readlink -f "$javac")
echo "${BASH_REMATCH[1]}/kotlin-compiler.jar"
echo "jdk=${javac%/*}"
