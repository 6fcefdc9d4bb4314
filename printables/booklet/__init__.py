"""The publisher's book: typesetting, press files and imposition."""
