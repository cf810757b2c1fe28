import { useEffect, useState } from 'react';

interface Loaded<T> {
  value?: T;
  error?: Error;
  pending: boolean;
}

/** The result of `load`, which runs again whenever it is a different function. */
export function useLoaded<T>(load: () => Promise<T>): Loaded<T> {
  const [result, setResult] = useState<Loaded<T> & { load?: typeof load }>({ pending: true });
  useEffect(() => {
    let current = true;
    load().then(
      (value) => current && setResult({ load, value, pending: false }),
      (error: Error) => current && setResult({ load, error, pending: false }),
    );
    return () => {
      current = false;
    };
  }, [load]);
  return result.load === load ? result : { pending: true };
}
