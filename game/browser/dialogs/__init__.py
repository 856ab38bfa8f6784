"""The modal dialogs. The larger ones are imported when first opened."""
