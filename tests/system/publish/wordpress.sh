#!/usr/bin/env bash
# Debian's WordPress on 127.0.0.1, with its files and its database in FOLDER. Run as: wordpress.sh FOLDER PORT
# The database has no port. The web server is started again whenever it dies.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
folder=$1
port=$2
wordpress=/usr/share/wordpress
[[ -d $wordpress ]] || wordpress=$here/../../../build/wordpress
PATH=$PATH:/usr/sbin
trap 'kill $(jobs -p) 2>/dev/null; wait' EXIT
trap exit TERM INT

mkdir -p "$folder/data/blog" "$folder/site/wp-content/mu-plugins"
mariadbd --no-defaults --user="$(id -un)" --datadir="$folder/data" --tmpdir="$folder/data" --socket="$folder/socket" \
    --skip-networking --skip-grant-tables --skip-innodb --default-storage-engine=MyISAM >&2 &
database=$!

cp "$wordpress"/*.php "$folder/site"
ln -s "$wordpress/wp-admin" "$wordpress/wp-includes" "$folder/site"
cp "$here/mishaps.php" "$folder/site/wp-content/mu-plugins"
cat >"$folder/site/wp-config.php" <<END
<?php
const DB_NAME = 'blog', DB_USER = 'root', DB_PASSWORD = '', DB_HOST = 'localhost:$folder/socket', DB_CHARSET = 'utf8mb4';
const WP_HOME = 'http://127.0.0.1:$port', WP_SITEURL = WP_HOME, WP_ENVIRONMENT_TYPE = 'local';
const DISABLE_WP_CRON = true, WP_HTTP_BLOCK_EXTERNAL = true, AUTOMATIC_UPDATER_DISABLED = true;
\$table_prefix = 'wp_';
require_once ABSPATH . 'wp-settings.php';
END

until [[ -S $folder/socket ]]; do
    kill -0 "$database"
    sleep 0.05
done
php "$here/blog.php" "$folder" install >"$folder/password"
while true; do
    php -d opcache.enable_cli=1 -d upload_tmp_dir="$folder" -S "127.0.0.1:$port" -t "$folder/site" &
    wait $! || sleep 0.1
done
