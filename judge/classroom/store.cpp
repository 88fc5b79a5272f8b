namespace judge {}
