# Sourced after tools.sh: the other browsers and the WordPress that the embedding tests run on.

# The tests that need WHAT say that they were skipped, too.
skip_without_apt() {
  has apt-get && return 1
  step "Skipping $1: it is installed here only from Debian's packages."
}

need_other_browsers() {
  local firefox='[ -n "${FIREFOX:-}" ] || has firefox-esr || has firefox || [ -d /Applications/Firefox.app ]'
  need_system "Firefox (or set FIREFOX to its path)" "$firefox" firefox-esr "--cask firefox"
  local webkit="has WebKitWebDriver && has xvfb-run && has xauth"
  eval "$webkit" || skip_without_apt "WebKit" || need_system "WebKit" "$webkit" "webkit2gtk-driver xvfb xauth"
}

has_php_and_database() {
  (PATH="$PATH:/usr/sbin" && has mariadbd) && has php &&
    php -r 'exit(count(array_diff(["mysqli", "dom", "mbstring", "zip"], get_loaded_extensions())));'
}

# unpack_debian SUITE FOLDER PACKAGE...
# Unpacks a suite's packages from the system's own mirror. It needs no root, and leaves the system's apt alone.
unpack_debian() {
  local suite=$1 folder=$2 work=$2.download mirror package
  shift 2
  # shellcheck disable=SC2016
  mirror=${MASUME_DEBIAN_MIRROR:-$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sort -u | sed -n 1p)}
  rm -rf "$work"
  mkdir -p "$work/lists/partial" "$work/cache"
  echo "deb [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] ${mirror:-http://deb.debian.org/debian} $suite main" >"$work/sources.list"
  local apt=(apt-get -qq -o "Dir::Etc::SourceList=$work/sources.list" -o Dir::Etc::SourceParts=/dev/null
    -o "Dir::State::Lists=$work/lists" -o "Dir::Cache=$work/cache" -o Dir::State::Status=/dev/null
    -o "APT::Sandbox::User=$(id -un)" -o Acquire::Languages=none)
  (cd "$work" && "${apt[@]}" update && "${apt[@]}" download "$@") || stop "Debian $suite's packages could not be downloaded."
  mkdir -p "$folder"
  for package in "$work"/*.deb; do dpkg-deb -x "$package" "$folder"; done
  rm -rf "$work"
}

# Debian's `wordpress` package would bring a web server, so it is unpacked and not installed.
need_wordpress() {
  has_php_and_database || skip_without_apt "WordPress" ||
    need_system "PHP with MariaDB" has_php_and_database "php-cli php-mysql php-xml php-mbstring php-zip mariadb-server"
  export MASUME_WORDPRESSES=$TOOLS/wordpress
  if [ -n "${MASUME_WORDPRESS:-}" ] || [ -d "$MASUME_WORDPRESSES" ] || ! has apt-get; then return; fi
  need_system "Debian's archive keys" "[ -f /usr/share/keyrings/debian-archive-keyring.gpg ]" debian-archive-keyring

  step "Unpacking the oldest and the newest WordPress into $MASUME_WORDPRESSES"
  local partial=$MASUME_WORDPRESSES.partial
  local shared=(wordpress wordpress-l10n wordpress-theme-twentytwentythree libjs-cropper libjs-underscore)
  rm -rf "$partial"
  unpack_debian bookworm "$partial/oldest" "${shared[@]}" wordpress-theme-twentytwentyone
  unpack_debian unstable "$partial/newest" "${shared[@]}" libjs-jquery-ui libjs-lodash libphp-phpmailer php-getid3
  # Only Debian 12 has a classic theme.
  local themes=usr/share/wordpress/wp-content/themes
  cp -R "$partial/oldest/$themes/twentytwentyone" "$partial/newest/$themes/"
  mv "$partial" "$MASUME_WORDPRESSES"
}
