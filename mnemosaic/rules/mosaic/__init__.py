"""The rules of Mnemosaic itself."""
