"""What would go wrong in print or on the site, found without laying anything out."""
